foreach(game IN LISTS SUBPIXEL_GAMES)
  string(APPEND declarations "namespace ${game} {\nListGames games;\nMakeSandbox make_sandbox;\n}\n")
  string(APPEND families "Family{${game}::games, ${game}::make_sandbox}, ")
  list(APPEND libraries subpixel::${game})
endforeach()
configure_file(families.hpp.in families.hpp)

subpixel_room(mechanics PUBLIC subpixel::core ${libraries})
target_include_directories(subpixel_mechanics PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_subdirectory(mechanics)
if(NOT SUBPIXEL_TOOLS)
  return()
endif()

foreach(game IN LISTS SUBPIXEL_GAMES)
  string(APPEND declarations "namespace ${game} {\nstd::vector<Adapter> adapters();\n}\n")
  string(APPEND makers "${game}::adapters, ")
  list(APPEND adapters subpixel::${game}_adapter)
endforeach()
configure_file(games.hpp.in games.hpp)

subpixel_room(catalog PUBLIC subpixel::adapter PRIVATE ${adapters})
target_include_directories(subpixel_catalog PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

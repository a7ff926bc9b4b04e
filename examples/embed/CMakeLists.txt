# Each folder is also a project of its own, to copy and start from.
if(NOT SUBPIXEL_TESTS)
  return()
endif()

# add_example(FOLDER PROGRAM EXPECTED_OUTPUT [argument...])
function(add_example folder program expected)
  add_subdirectory(${folder})
  subpixel_strict(${program})
  add_test(NAME example_${program} COMMAND ${program} ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(example_${program} PROPERTIES
    PASS_REGULAR_EXPRESSION "^${expected}\n$" ENVIRONMENT SDL_VIDEODRIVER=dummy)
endfunction()

add_example(c drop_dash "Drop Dash on frame 63, at 8.00 pixels a frame")
add_example(own-terrain own_terrain "After three seconds he is at 731, 28")
find_package(SDL2 QUIET)
if(SDL2_FOUND)
  add_example(sdl-game sdl_game "Drop Dash!\nDrop Dash!\nPop!\nDrop Dash!\nCheckpoint! Rings: 4"
              examples/levels/park.tmx "RA R*9 RA*32 . A*7 .*12 RA*23 .*20 A*8 . A*34")
endif()

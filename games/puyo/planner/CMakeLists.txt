# What a program links for Puyo: the mechanics and the planners, which need no library either.
subpixel_room(puyo PUBLIC subpixel::puyo_mechanics)
# The search for keys inlines the mechanics' own step of a pair.
target_include_directories(subpixel_puyo PRIVATE ..)
subpixel_tests(puyo_planner subpixel::puyo)
if(TARGET puyo_planner_tests)
  target_include_directories(puyo_planner_tests PRIVATE ..)
endif()
if(SUBPIXEL_BENCHMARKS)
  add_subdirectory(tuner)
endif()

subpixel_use(highway)
subpixel_room(puyo_mechanics PUBLIC subpixel::core PRIVATE $<BUILD_INTERFACE:highway::highway>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # A lone chain is bound by latency, and g++ puts its critical path first only if asked. It would also turn
  # balanced trees of ORs into lines. Without fixed alignment, where the linker happens to put the loop moves its time by 7%.
  set_source_files_properties(resolver/resolver.cpp PROPERTIES
                              COMPILE_OPTIONS "-fschedule-insns;-fsched-pressure;-fno-tree-reassoc;-falign-functions=64")
endif()
subpixel_tests(puyo subpixel::puyo_mechanics)

add_subdirectory(planner)
if(SUBPIXEL_TOOLS)
  add_subdirectory(jobs)
endif()

# Only Highway's headers are used: its compiled part calibrates a timer for 3 ms whenever a program starts.
find_path(SUBPIXEL_HIGHWAY_HEADERS hwy/highway.h REQUIRED NO_CMAKE_FIND_ROOT_PATH
          DOC "The folder that holds hwy/highway.h")
# A copy of that folder alone keeps the host's other headers out of a cross build.
file(COPY ${SUBPIXEL_HIGHWAY_HEADERS}/hwy DESTINATION ${CMAKE_CURRENT_BINARY_DIR}/highway PATTERN contrib EXCLUDE)

subpixel_room(puyo PUBLIC subpixel::core)
target_include_directories(subpixel_puyo SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/highway)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # A lone chain is bound by latency, and g++ puts its critical path first only if asked. It would also turn
  # balanced trees of ORs into lines. Without fixed alignment, where the linker happens to put the loop moves its time by 7%.
  set_source_files_properties(resolver/resolver.cpp PROPERTIES
                              COMPILE_OPTIONS "-fschedule-insns;-fsched-pressure;-fno-tree-reassoc;-falign-functions=64")
endif()
subpixel_tests(puyo subpixel::puyo)

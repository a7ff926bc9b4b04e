# `run` builds this folder once for each platform, as a project of its own that embeds the mechanics.
cmake_minimum_required(VERSION 3.24)
project(portability LANGUAGES C CXX)

if(PROJECT_IS_TOP_LEVEL)
  set(SUBPIXEL_PUYO ON)
  add_subdirectory(.. subpixel)
endif()

add_executable(play_cases play_cases.c)
set_target_properties(play_cases PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(play_cases PRIVATE subpixel::c)
if(EMSCRIPTEN)
  target_link_options(play_cases PRIVATE -sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME)
endif()

if(NOT PROJECT_IS_TOP_LEVEL)
  add_executable(pack_cases pack_cases.cpp)
  target_link_libraries(pack_cases PRIVATE subpixel::c subpixel::jobs subpixel::mechanics)
  subpixel_strict(pack_cases)
  subpixel_strict(play_cases)
  # The same check without another platform shows that the C interface alone can play every recording.
  add_test(NAME recordings_through_c WORKING_DIRECTORY ${subpixel_SOURCE_DIR}
           COMMAND sh -c [["$0" "$2" && "$1" "$2"]] $<TARGET_FILE:pack_cases> $<TARGET_FILE:play_cases>
                   ${CMAKE_CURRENT_BINARY_DIR}/cases)
endif()

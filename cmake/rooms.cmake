# A room is a folder that builds one library. Only its include/ folder is visible to the rooms that link it, so the
# compiler rejects any use of a room that is not declared.

set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_CXX_EXTENSIONS OFF)

function(subpixel_strict target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # g++ 12 wrongly reports overlapping copies inside std::string's operator+ (GCC bug 105329).
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# The .cpp files of this folder and of the named subfolders.
function(subpixel_sources result)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB found CONFIGURE_DEPENDS *.cpp ${ARGN})
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# subpixel_room(NAME [FOLDERS subfolder...] [PUBLIC library...] [PRIVATE library...]) makes subpixel::NAME.
function(subpixel_room name)
  cmake_parse_arguments(PARSE_ARGV 1 room "" "" "FOLDERS;PUBLIC;PRIVATE")
  subpixel_sources(sources ${room_FOLDERS})
  add_library(subpixel_${name} STATIC ${sources})
  add_library(subpixel::${name} ALIAS subpixel_${name})
  set_target_properties(subpixel_${name} PROPERTIES EXPORT_NAME ${name})
  target_include_directories(subpixel_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                              PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(subpixel_${name} PUBLIC ${room_PUBLIC} PRIVATE ${room_PRIVATE})
  subpixel_strict(subpixel_${name})
  set_property(GLOBAL APPEND PROPERTY SUBPIXEL_ROOMS subpixel_${name})
endfunction()

# subpixel_tests(NAME library...) makes the program NAME_tests from this folder's tests/.
function(subpixel_tests name)
  file(GLOB sources CONFIGURE_DEPENDS tests/*.cpp)
  if(NOT SUBPIXEL_TESTS OR NOT sources)
    return()
  endif()
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE subpixel_testing ${ARGN})
  target_include_directories(${name}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  # The libraries do the work, and optimising the tests themselves would triple their build time.
  target_compile_options(${name}_tests PRIVATE -O0)
  subpixel_strict(${name}_tests)
  add_test(NAME ${name} COMMAND ${name}_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

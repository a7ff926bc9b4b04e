# A room is a folder that builds one library. Only its include/ folder is visible to the rooms that link it, so the
# compiler rejects any use of a room that is not declared.

set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT PROJECT_IS_TOP_LEVEL)
  # A project that embeds us may have any compiler, and our warnings must not stop its build.
  set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
endif()
if(EMSCRIPTEN)
  # It leaves out all exception handling unless told otherwise, and the whole program must handle them in one way.
  set(SUBPIXEL_EXCEPTIONS -fexceptions CACHE STRING "Or -fwasm-exceptions, which is smaller and faster")
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:${SUBPIXEL_EXCEPTIONS}>)
endif()

# Marks a target as our own code, which gets our warnings.
function(subpixel_strict target)
  set_property(GLOBAL APPEND PROPERTY SUBPIXEL_TARGETS ${target})
  if(PROJECT_IS_TOP_LEVEL AND NOT MSVC)
    # In a unity build, one file's local variable would shadow another file's constant.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic $<$<NOT:$<BOOL:${SUBPIXEL_UNITY}>>:-Wshadow>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # g++ 12 wrongly reports overlapping copies inside std::string's operator+ (GCC bug 105329).
    target_compile_options(${target} PRIVATE -Wno-restrict)
    if(SUBPIXEL_UNITY)
      # It takes each file of a group for a header.
      target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-Wno-subobject-linkage>)
    endif()
  endif()
endfunction()

# The .cpp files of this folder and of the named subfolders.
function(subpixel_sources result)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB found CONFIGURE_DEPENDS *.cpp ${ARGN})
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# Offers the library subpixel_NAME to others as subpixel::NAME, with this folder's include/.
function(subpixel_publish name)
  set(target subpixel_${name})
  add_library(subpixel::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                       PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  subpixel_strict(${target})
  if(EMSCRIPTEN)
    target_link_options(${target} INTERFACE ${SUBPIXEL_EXCEPTIONS})
  endif()
  if(NOT PROJECT_IS_TOP_LEVEL)
    # Only what the embedding project links is built, and its warning options leave our headers alone.
    set_target_properties(${target} PROPERTIES
      EXCLUDE_FROM_ALL ON INTERFACE_SYSTEM_INCLUDE_DIRECTORIES $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  endif()
endfunction()

# The subfolders of `folder`, at any depth, that are neither its tests nor a room of their own.
function(subpixel_subfolders result folder)
  file(GLOB children LIST_DIRECTORIES true CONFIGURE_DEPENDS ${folder}/*)
  set(found "")
  foreach(child IN LISTS children)
    if(IS_DIRECTORY ${child} AND NOT child MATCHES "/(tests|include)$" AND NOT EXISTS ${child}/CMakeLists.txt)
      subpixel_subfolders(deeper ${child})
      list(APPEND found ${child} ${deeper})
    endif()
  endforeach()
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# subpixel_room(NAME [PUBLIC library...] [PRIVATE library...]) makes subpixel::NAME from this folder and those in it.
function(subpixel_room name)
  cmake_parse_arguments(PARSE_ARGV 1 room "" "" "PUBLIC;PRIVATE")
  subpixel_subfolders(folders ${CMAKE_CURRENT_SOURCE_DIR})
  subpixel_sources(sources ${folders})
  add_library(subpixel_${name} STATIC ${sources})
  subpixel_publish(${name})
  target_compile_features(subpixel_${name} PUBLIC cxx_std_20)
  target_link_libraries(subpixel_${name} PUBLIC ${room_PUBLIC} PRIVATE ${room_PRIVATE})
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

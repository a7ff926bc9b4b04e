# Most of the time that a file takes to compile goes on headers and templates that its neighbours use too.
option(SUBPIXEL_UNITY "Compile the files of each folder together, which makes a clean build much faster" OFF)
set(SUBPIXEL_APART "" CACHE STRING "Targets that are compiled file by file all the same")
mark_as_advanced(SUBPIXEL_UNITY SUBPIXEL_APART)

# Call it once every target is complete. CMake itself leaves out any file that has flags of its own.
function(subpixel_group_sources)
  if(NOT SUBPIXEL_UNITY)
    return()
  endif()
  get_property(targets GLOBAL PROPERTY SUBPIXEL_TARGETS)
  list(REMOVE_ITEM targets ${SUBPIXEL_APART})
  foreach(target IN LISTS targets)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    # A game's step stays alone, so that what it inlines never depends on its neighbours. Highway includes the
    # resolver's file once for each instruction set.
    list(FILTER sources EXCLUDE REGEX "/(engine|resolver)\\.cpp$")
    list(FILTER sources INCLUDE REGEX "/.*\\.cpp$")
    foreach(source IN LISTS sources)
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(GET folder FILENAME group)
      set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
    endforeach()
  endforeach()
endfunction()

# Builds a dependency from its source where the system has no copy, as on Windows and in a browser.
include(${CMAKE_CURRENT_LIST_DIR}/notices.cmake)

set(SUBPIXEL_SOURCES ${PROJECT_BINARY_DIR}/sources CACHE PATH "Holds the source of each dependency that is built")
option(SUBPIXEL_PREFER_SOURCES "Use a library of the system's only if its source cannot be had" OFF)

# subpixel_use(NAME...) makes the targets of these dependencies.
function(subpixel_use)
  foreach(name IN LISTS ARGN)
    subpixel_read_dependency(${name})
    if(SUBPIXEL_PREFER_SOURCES AND (dependency_LIBRARY OR NOT dependency_HEADER))
      subpixel_build_dependency(${name})
    endif()
    subpixel_find_dependency(${name})
    subpixel_build_dependency(${name})
    if(NOT TARGET ${dependency_TARGET})
      message(FATAL_ERROR "Subpixel needs ${name} ${dependency_VERSION}. Install it (Debian's ${dependency_DEBIAN}), "
                          "or unpack its source as ${SUBPIXEL_SOURCES}/${name}.")
    endif()
  endforeach()
endfunction()

# Makes the dependency's target, if it has none yet and its source can be had.
function(subpixel_build_dependency name)
  subpixel_read_dependency(${name})
  if(TARGET ${dependency_TARGET})
    return()
  endif()
  set(source ${SUBPIXEL_SOURCES}/${name})
  if(NOT EXISTS ${source})
    message(STATUS "Taking ${name} from the source of Debian's ${dependency_DEBIAN}")
    execute_process(COMMAND ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/debian-source ${dependency_DEBIAN} ${source})
  endif()
  if(NOT EXISTS ${source})
    return()
  endif()
  if(dependency_HEADER AND NOT dependency_LIBRARY)
    subpixel_find_headers(${name} ${source})
  else()
    add_subdirectory(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/from_source ${PROJECT_BINARY_DIR}/dependencies/${name}
                     EXCLUDE_FROM_ALL)
    set_property(GLOBAL APPEND PROPERTY SUBPIXEL_BUILT_DEPENDENCIES ${name})
  endif()
endfunction()

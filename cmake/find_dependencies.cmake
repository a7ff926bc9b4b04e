# Finds the system's copy of a dependency. The installed package uses this file too.

# subpixel_dependency(NAME VERSION DEBIAN_PACKAGE how...) declares one, at the version that we test with:
#   TARGET target                  It has a CMake package called NAME, which must be of that version or a later one.
#   HEADER file [IN folder...]     It has none, so its target is NAME::NAME.
#   LIBRARY name                   With HEADER, unless we use its headers alone.
function(subpixel_dependency name version debian)
  set_property(GLOBAL APPEND PROPERTY SUBPIXEL_DEPENDENCIES ${name})
  set_property(GLOBAL PROPERTY SUBPIXEL_DEPENDENCY_${name} VERSION ${version} DEBIAN ${debian} ${ARGN})
endfunction()

# Sets dependency_VERSION, dependency_TARGET and so on from the declaration.
macro(subpixel_read_dependency name)
  get_property(declaration GLOBAL PROPERTY SUBPIXEL_DEPENDENCY_${name})
  cmake_parse_arguments(dependency "" "VERSION;DEBIAN;TARGET;HEADER;LIBRARY" IN ${declaration})
  if(NOT dependency_TARGET)
    set(dependency_TARGET ${name}::${name})
  endif()
endmacro()

# Headers alone suit any platform, so a cross build takes the host's. A copy keeps the host's other headers out of it.
function(subpixel_find_headers name)
  subpixel_read_dependency(${name})
  string(TOUPPER SUBPIXEL_${name}_HEADERS folder)
  find_path(${folder} ${dependency_HEADER} PATHS ${ARGN} /usr/include PATH_SUFFIXES ${dependency_IN}
            NO_CMAKE_FIND_ROOT_PATH DOC "The folder that holds ${dependency_HEADER}")
  if(${folder})
    set(copy ${PROJECT_BINARY_DIR}/dependencies/${name})
    string(REGEX REPLACE /.* "" top ${dependency_HEADER})
    file(COPY ${${folder}}/${top} DESTINATION ${copy} PATTERN contrib EXCLUDE)
    add_library(${dependency_TARGET} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${dependency_TARGET} INTERFACE ${copy})
  endif()
endfunction()

# Makes the dependency's target if the system has a copy.
function(subpixel_find_dependency name)
  subpixel_read_dependency(${name})
  if(TARGET ${dependency_TARGET})
    return()
  elseif(NOT dependency_HEADER)
    find_package(${name} ${dependency_VERSION} QUIET)
  elseif(NOT dependency_LIBRARY)
    subpixel_find_headers(${name})
  else()
    string(TOUPPER SUBPIXEL_${name} found)
    find_path(${found}_HEADERS ${dependency_HEADER} PATH_SUFFIXES ${dependency_IN})
    find_library(${found}_LIBRARY ${dependency_LIBRARY})
    if(${found}_HEADERS AND ${found}_LIBRARY)
      add_library(${dependency_TARGET} UNKNOWN IMPORTED GLOBAL)
      set_target_properties(${dependency_TARGET} PROPERTIES
        IMPORTED_LOCATION ${${found}_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${${found}_HEADERS})
    endif()
  endif()
endfunction()

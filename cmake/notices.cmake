# A package that holds other people's code must carry their licences. Debian's copyright files have them.

# subpixel_notices(FILE TARGETS target... [PACKAGES debian_package...]) writes FILE at the end of configuration. It has
# the notice of every dependency that the targets link, at any depth, and of PACKAGES: a font, or a compiler's run time.
function(subpixel_notices file)
  cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  cmake_language(EVAL CODE
    "cmake_language(DEFER DIRECTORY [[${PROJECT_SOURCE_DIR}]] CALL subpixel_write_notices [[${file}]] ${ARGN})")
endfunction()

# The targets and all that they link.
function(subpixel_linked result)
  set(waiting ${ARGN})
  set(linked "")
  while(waiting)
    list(POP_FRONT waiting target)
    if(TARGET ${target} AND NOT target IN_LIST linked)
      get_property(own TARGET ${target} PROPERTY LINK_LIBRARIES)
      get_property(passed_on TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES)
      string(REGEX MATCHALL "[A-Za-z0-9_]+(::[A-Za-z0-9_-]+)?" names "${own};${passed_on}")
      list(APPEND waiting ${names})
    endif()
    list(APPEND linked ${target})
  endwhile()
  set(${result} ${linked} PARENT_SCOPE)
endfunction()

# Adds a section to `text` from the first of these files that exists.
function(subpixel_add_notice title)
  foreach(candidate IN LISTS ARGN)
    if(EXISTS ${candidate})
      file(READ ${candidate} notice)
      string(REPEAT = 79 rule)
      set(text "${text}\n${rule}\n${title}\n${rule}\n\n${notice}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  message(WARNING "Found no licence for ${title} in ${ARGN}. Add it to the notices before you pass this build on.")
endfunction()

function(subpixel_write_notices file)
  cmake_parse_arguments(PARSE_ARGV 1 notices "" "" "TARGETS;PACKAGES")
  subpixel_linked(linked ${notices_TARGETS})
  string(CONCAT text "This copy of Subpixel uses the work below. Each notice is Debian's for the whole of that project,\n"
                     "so it also names files that are not used here, such as tests and Debian's own packaging.\n")
  get_property(names GLOBAL PROPERTY SUBPIXEL_DEPENDENCIES)
  foreach(name IN LISTS names)
    subpixel_read_dependency(${name})
    if(dependency_TARGET IN_LIST linked)
      subpixel_add_notice(${name} ${SUBPIXEL_SOURCES}/${name}/debian/copyright /usr/share/doc/${dependency_DEBIAN}/copyright
                          ${SUBPIXEL_SOURCES}/${name}/LICENSE)
    endif()
  endforeach()
  foreach(package IN LISTS notices_PACKAGES)
    subpixel_add_notice(${package} /usr/share/doc/${package}/copyright)
  endforeach()
  # Debian only points to this licence, which asks for a copy.
  if(text MATCHES common-licenses/Apache-2.0)
    subpixel_add_notice("The Apache License 2.0" /usr/share/common-licenses/Apache-2.0)
  endif()
  file(WRITE ${file}.new "${text}")
  file(COPY_FILE ${file}.new ${file} ONLY_IF_DIFFERENT)
  file(REMOVE ${file}.new)
endfunction()

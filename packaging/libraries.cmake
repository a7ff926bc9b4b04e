# The libraries, their headers, the CMake package and subpixel.pc.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/subpixel)

# install_libraries(PART target...) exports targets in a file of their own.
function(install_libraries part)
  foreach(target IN LISTS ARGN)
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL OFF)
    get_target_property(folder ${target} SOURCE_DIR)
    if(EXISTS ${folder}/include)
      install(DIRECTORY ${folder}/include/ TYPE INCLUDE)
    endif()
  endforeach()
  add_dependencies(subpixel_installed ${ARGN})
  install(TARGETS ${ARGN} EXPORT subpixel-${part} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT subpixel-${part} NAMESPACE subpixel:: DESTINATION ${package_folder})
endfunction()

# The mechanics are apart from the tools, so that using them needs none of the libraries that the tools link.
list(TRANSFORM SUBPIXEL_GAMES PREPEND subpixel_ OUTPUT_VARIABLE mechanics)
list(APPEND mechanics subpixel_core subpixel_mechanics)
if(TARGET subpixel_puyo_mechanics)
  list(APPEND mechanics subpixel_puyo_mechanics)
endif()
install_libraries(mechanics ${mechanics} subpixel_c)
# We install no one else's library, so the tools' static libraries are of use only beside the system's copies.
get_property(built GLOBAL PROPERTY SUBPIXEL_BUILT_DEPENDENCIES)
list(JOIN SUBPIXEL_TOOL_LIBRARIES | linked)
list(FILTER built INCLUDE REGEX "^(${linked})$")
if(SUBPIXEL_TOOLS AND NOT built)
  get_property(tools GLOBAL PROPERTY SUBPIXEL_ROOMS)
  list(REMOVE_ITEM tools ${mechanics})
  install_libraries(tools ${tools})
  install(FILES ../cmake/dependencies.cmake ../cmake/find_dependencies.cmake DESTINATION ${package_folder})
endif()

configure_package_config_file(subpixel-config.cmake.in subpixel-config.cmake INSTALL_DESTINATION ${package_folder})
write_basic_package_version_file(subpixel-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/subpixel-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/subpixel-config-version.cmake
        DESTINATION ${package_folder})

# subpixel.pc finds the rest from its own place, so the prefix can be chosen at installation.
file(RELATIVE_PATH headers_from_libraries ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(subpixel.pc.in subpixel.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/subpixel.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

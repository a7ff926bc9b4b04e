# The command line, the lab, their examples and their manual.
install(TARGETS subpixel)
add_dependencies(subpixel_installed subpixel)
if(SUBPIXEL_LAB)
  install(TARGETS subpixel-lab)
  add_dependencies(subpixel_installed subpixel-lab)
endif()

# The lab looks for the examples here, and they look for ../../reference/levels.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples ${PROJECT_SOURCE_DIR}/problems DESTINATION ${data}
        USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/reference/levels DESTINATION ${data}/reference)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md TYPE DOC OPTIONAL)

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT subpixel.1.gz DEPENDS subpixel make-manual VERBATIM
                     COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/make-manual $<TARGET_FILE:subpixel> subpixel.1.gz)
  add_custom_target(subpixel_manual ALL DEPENDS subpixel.1.gz)
  add_dependencies(subpixel_installed subpixel_manual)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/subpixel.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

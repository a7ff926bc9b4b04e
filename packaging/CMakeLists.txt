# A project that embeds us installs nothing of ours unless it asks to.
option(SUBPIXEL_INSTALL "Install rules" ${PROJECT_IS_TOP_LEVEL})
if(NOT SUBPIXEL_INSTALL)
  return()
endif()

include(GNUInstallDirs)
# All that `cmake --install` needs, without the tests and benchmarks.
add_custom_target(subpixel_installed)
include(libraries.cmake)
if(SUBPIXEL_TOOLS)
  include(programs.cmake)
endif()
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)

if(PROJECT_IS_TOP_LEVEL)
  include(archives.cmake)
endif()

if(SUBPIXEL_TESTS)
  add_test(NAME installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tests/installed ${PROJECT_BINARY_DIR})
  set_tests_properties(installed PROPERTIES ENVIRONMENT "CFLAGS=${CMAKE_C_FLAGS};CXXFLAGS=${CMAKE_CXX_FLAGS}")
endif()

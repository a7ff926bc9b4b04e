# A project that embeds us installs nothing of ours unless it asks to.
option(SUBPIXEL_INSTALL "Install rules" ${PROJECT_IS_TOP_LEVEL})
if(NOT SUBPIXEL_INSTALL)
  return()
endif()

if(WIN32 AND PROJECT_IS_TOP_LEVEL)
  # Whoever unpacks the zip finds the programs at its top, with the examples and the manual beside them.
  set(CMAKE_INSTALL_BINDIR .)
  set(CMAKE_INSTALL_DOCDIR .)
  include(GNUInstallDirs)
  set(data .)
  set(licence LICENSE.txt)
  add_subdirectory(windows)
else()
  include(GNUInstallDirs)
  cmake_path(SET data NORMALIZE ${CMAKE_INSTALL_BINDIR}/../share/subpixel)
  set(licence copyright)
endif()

# All that `cmake --install` needs, without the tests and benchmarks.
add_custom_target(subpixel_installed)
include(libraries.cmake)
if(SUBPIXEL_TOOLS)
  include(programs.cmake)
endif()
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME ${licence})

# Other people's work that goes into the programs and the shared library.
if(SUBPIXEL_LAB)
  list(APPEND also_inside fonts-dejavu-core)
endif()
if(MINGW)
  list(APPEND also_inside mingw-w64-common)
endif()
subpixel_notices(NOTICES.txt TARGETS subpixel_c subpixel subpixel-lab PACKAGES ${also_inside})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/NOTICES.txt TYPE DOC)

if(PROJECT_IS_TOP_LEVEL)
  include(archives.cmake)
endif()

if(SUBPIXEL_TESTS)
  add_test(NAME installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tests/installed ${PROJECT_BINARY_DIR})
  set_tests_properties(installed PROPERTIES ENVIRONMENT "CFLAGS=${CMAKE_C_FLAGS};CXXFLAGS=${CMAKE_CXX_FLAGS}")
endif()

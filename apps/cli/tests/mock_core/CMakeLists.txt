# A stand-in for a Genesis emulator, which the tests of `capture` load.
add_library(mock_core MODULE mock_core.cpp)
subpixel_strict(mock_core)
add_dependencies(cli_tests mock_core)
target_compile_definitions(cli_tests PRIVATE SUBPIXEL_MOCK_CORE="$<TARGET_FILE:mock_core>")

find_file(SUBPIXEL_NES_CORE nestopia_libretro.so PATHS /usr/lib /usr/lib64 /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}
          PATH_SUFFIXES libretro)
target_compile_definitions(cli_tests PRIVATE SUBPIXEL_NES_CORE="${SUBPIXEL_NES_CORE}")

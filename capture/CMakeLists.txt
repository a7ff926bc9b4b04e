subpixel_room(capture PUBLIC subpixel::jobs PRIVATE fmt::fmt $<BUILD_INTERFACE:libretro::libretro> ${CMAKE_DL_LIBS})

subpixel_tests(capture subpixel::capture nlohmann_json::nlohmann_json)
if(TARGET capture_tests)
  # A stand-in for a Genesis emulator.
  add_library(mock_core MODULE tests/mock_core/mock_core.cpp)
  target_link_libraries(mock_core PRIVATE libretro::libretro)
  subpixel_strict(mock_core)
  find_file(SUBPIXEL_NES_CORE nestopia_libretro.so PATHS /usr/lib /usr/lib64 /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}
            PATH_SUFFIXES libretro)
  target_compile_definitions(capture_tests PRIVATE SUBPIXEL_MOCK_CORE="$<TARGET_FILE:mock_core>"
                                                   SUBPIXEL_NES_CORE="${SUBPIXEL_NES_CORE}")
  add_dependencies(capture_tests mock_core subpixel)
endif()

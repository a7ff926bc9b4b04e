subpixel_use(libfccp)
subpixel_room(formats
  PUBLIC subpixel::core
  PRIVATE fmt::fmt tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB
          $<BUILD_INTERFACE:libfccp::libfccp> minizip::minizip zstd::zstd stb::stb)
if(MINGW)
  # See windows/utf8_paths.cpp.
  target_link_options(subpixel_formats INTERFACE LINKER:--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
endif()
subpixel_tests(formats subpixel::formats fmt::fmt ZLIB::ZLIB zstd::zstd stb::stb)

# RetroArch applies our patches in the tests, and hands the result to this core.
if(TARGET formats_tests)
  add_library(saving_core MODULE tests/patcher/saving_core.cpp)
  target_link_libraries(saving_core PRIVATE libretro::libretro)
  # RetroArch has no sanitiser run-time for the core to call.
  if(CMAKE_CXX_FLAGS MATCHES sanitize)
    target_compile_options(saving_core PRIVATE -fno-sanitize=all)
    target_link_options(saving_core PRIVATE -fno-sanitize=all)
  endif()
  subpixel_strict(saving_core)
  add_dependencies(formats_tests saving_core)
  set_property(SOURCE tests/patches_test.cpp PROPERTY COMPILE_DEFINITIONS SAVING_CORE="$<TARGET_FILE:saving_core>")
endif()

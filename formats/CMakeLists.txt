find_package(tomlplusplus REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(format_libraries REQUIRED IMPORTED_TARGET GLOBAL libzip libzstd stb)

subpixel_room(formats
  FOLDERS tiled movies cheats libretro
  PUBLIC subpixel::core
  PRIVATE fmt::fmt tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB
          PkgConfig::format_libraries csv ${CMAKE_DL_LIBS})
subpixel_tests(formats subpixel::formats fmt::fmt ZLIB::ZLIB PkgConfig::format_libraries)

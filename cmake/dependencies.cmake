# Every library that Subpixel uses, declared once. `./dev` installs the Debian packages that are named here.
include(${CMAKE_CURRENT_LIST_DIR}/find_dependencies.cmake)

# The mechanics. Highway's compiled part is left out: it calibrates a timer for 3 ms whenever a program starts.
subpixel_dependency(highway 1.0.3 libhwy-dev HEADER hwy/highway.h)

# The tools.
subpixel_dependency(fmt 9.1.0 libfmt-dev TARGET fmt::fmt)
subpixel_dependency(tomlplusplus 3.3.0 libtomlplusplus-dev TARGET tomlplusplus::tomlplusplus)
subpixel_dependency(nlohmann_json 3.11.2 nlohmann-json3-dev TARGET nlohmann_json::nlohmann_json)
subpixel_dependency(pugixml 1.13 libpugixml-dev TARGET pugixml::pugixml)
subpixel_dependency(libfccp 2016.05.25 libfccp-dev HEADER libfccp/csv.h IN ..)
subpixel_dependency(ZLIB 1.2.13 zlib1g-dev TARGET ZLIB::ZLIB)
subpixel_dependency(minizip 1.1 libminizip-dev HEADER minizip/zip.h LIBRARY minizip)
subpixel_dependency(zstd 1.5.4 libzstd-dev HEADER zstd.h LIBRARY zstd)
subpixel_dependency(stb 2022.09.08 libstb-dev HEADER stb_image.h IN stb LIBRARY stb)
subpixel_dependency(TBB 2021.8 libtbb-dev TARGET TBB::tbb)
subpixel_dependency(xxhash 0.8.1 libxxhash-dev HEADER xxhash.h)
subpixel_dependency(libretro 1.14.0 retroarch-dev HEADER libretro.h IN libretro-common libretro-common/include)
subpixel_dependency(CLI11 2.1.2 libcli11-dev TARGET CLI11::CLI11)

# The lab.
subpixel_dependency(SDL2 2.26.5 libsdl2-dev TARGET SDL2::SDL2)
subpixel_dependency(imgui 1.86 libimgui-dev HEADER imgui.h IN imgui LIBRARY imgui)
subpixel_dependency(gif 5.2.1 libgif-dev HEADER gif_lib.h LIBRARY gif)

# Tests and benchmarks.
subpixel_dependency(GTest 1.12.1 libgtest-dev TARGET GTest::gtest_main)
subpixel_dependency(rapidcheck 08b5058 librapidcheck-dev HEADER rapidcheck.h LIBRARY rapidcheck)
subpixel_dependency(benchmark 1.7.1 libbenchmark-dev TARGET benchmark::benchmark_main)

# What a program must link if it uses our tools' static libraries.
set(SUBPIXEL_TOOL_LIBRARIES fmt tomlplusplus nlohmann_json pugixml ZLIB minizip zstd stb)
if(NOT EMSCRIPTEN)
  list(APPEND SUBPIXEL_TOOL_LIBRARIES TBB)
endif()

find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

# A folder named after a game holds the commands that only that game has.
subpixel_sources(sources ${SUBPIXEL_GAMES})
add_executable(subpixel ${sources})
target_include_directories(subpixel PRIVATE .)
target_link_libraries(subpixel PRIVATE subpixel::jobs CLI11::CLI11 nlohmann_json::nlohmann_json fmt::fmt)
if(TARGET subpixel_puyo_adapter)
  target_link_libraries(subpixel PRIVATE subpixel::puyo_adapter)
endif()
set_source_files_properties(command.cpp PROPERTIES COMPILE_DEFINITIONS SUBPIXEL_VERSION="${PROJECT_VERSION}")
set_target_properties(subpixel PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
subpixel_strict(subpixel)

subpixel_tests(cli nlohmann_json::nlohmann_json)
if(TARGET cli_tests)
  add_dependencies(cli_tests subpixel)
endif()

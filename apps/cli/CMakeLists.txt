subpixel_sources(sources)
add_executable(subpixel ${sources})
target_link_libraries(subpixel PRIVATE subpixel::commands CLI11::CLI11 fmt::fmt)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_DEFINITIONS SUBPIXEL_VERSION="${PROJECT_VERSION}")
set_target_properties(subpixel PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
subpixel_strict(subpixel)
if(MINGW)
  target_link_options(subpixel PRIVATE -static)  # So that it needs only Windows itself.
elseif(EMSCRIPTEN)
  # For Node, with the host's files and as much stack as a desktop gives.
  target_link_options(subpixel PRIVATE -sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME -sTOTAL_STACK=8MB)
endif()

subpixel_tests(cli nlohmann_json::nlohmann_json)
if(TARGET cli_tests)
  add_dependencies(cli_tests subpixel)
endif()

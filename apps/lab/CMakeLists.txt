find_package(CLI11 REQUIRED)
pkg_check_modules(lab_libraries REQUIRED IMPORTED_TARGET imgui stb sdl2 gl fontconfig)

# All but main, so that tests can hand it the events that xdotool cannot make.
subpixel_sources(sources panels)
list(FILTER sources EXCLUDE REGEX /main.cpp$)
add_library(lab_parts STATIC ${sources})
target_include_directories(lab_parts PUBLIC .)
target_link_libraries(lab_parts PUBLIC subpixel::session PkgConfig::lab_libraries fmt::fmt PRIVATE CLI11::CLI11)
set_source_files_properties(options.cpp PROPERTIES COMPILE_DEFINITIONS SUBPIXEL_VERSION="${PROJECT_VERSION}")
subpixel_strict(lab_parts)

add_executable(subpixel-lab main.cpp)
target_link_libraries(subpixel-lab PRIVATE lab_parts)
subpixel_strict(subpixel-lab)

# The program looks for its examples in ../share/subpixel, so the build folder is laid out as an installation is.
set_target_properties(subpixel-lab PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>)
file(CREATE_LINK bin/subpixel-lab ${PROJECT_BINARY_DIR}/subpixel-lab SYMBOLIC)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/subpixel)
foreach(folder examples reference)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/subpixel/${folder} SYMBOLIC)
endforeach()

subpixel_tests(lab lab_parts)
if(TARGET lab_tests)
  add_dependencies(lab_tests subpixel subpixel-lab)
  set_target_properties(lab_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>)
  target_compile_definitions(lab_tests PRIVATE LAB_PROGRAM="$<TARGET_FILE:subpixel-lab>")
endif()

include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
subpixel_use(SDL2 imgui gif)

# DejaVu Sans, which the plots use too, goes into the program.
find_path(SUBPIXEL_FONTS DejaVuSans-Bold.ttf PATHS /usr/share/fonts /usr/local/share/fonts NO_CMAKE_FIND_ROOT_PATH REQUIRED
          PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts dejavu TTF DOC "The folder that holds DejaVu Sans")
add_library(lab_fonts OBJECT)
set_target_properties(lab_fonts PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
subpixel_embed(lab_fonts subpixel::lab regular_font ${SUBPIXEL_FONTS}/DejaVuSans.ttf)
subpixel_embed(lab_fonts subpixel::lab bold_font ${SUBPIXEL_FONTS}/DejaVuSans-Bold.ttf)

# All but main, so that tests can hand it the events that xdotool cannot make.
subpixel_sources(sources panels)
list(FILTER sources EXCLUDE REGEX /main.cpp$)
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/(options|windowless).cpp$")  # A page has no command line.
endif()
add_library(lab_parts STATIC ${sources})
target_include_directories(lab_parts PUBLIC .)
target_link_libraries(lab_parts PUBLIC subpixel::session imgui::imgui stb::stb SDL2::SDL2 fmt::fmt
                                PRIVATE CLI11::CLI11 gif::gif lab_fonts)
set_source_files_properties(options.cpp PROPERTIES COMPILE_DEFINITIONS SUBPIXEL_VERSION="${PROJECT_VERSION}")
subpixel_strict(lab_parts)
if(NOT MSVC)
  # Options are read once, and optimising CLI11 would be a fifth of the lab's build.
  set_property(SOURCE options.cpp PROPERTY COMPILE_OPTIONS -O0)
endif()

add_subdirectory(web)
if(EMSCRIPTEN)
  return()
endif()

set(OpenGL_GL_PREFERENCE GLVND)
find_package(OpenGL REQUIRED)
target_link_libraries(lab_parts PUBLIC OpenGL::GL)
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

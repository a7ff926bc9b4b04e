# The wheel's compiled parts. pyproject.toml, at the top, configures this build.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir COMMAND_ERROR_IS_FATAL ANY
                OUTPUT_VARIABLE nanobind_DIR OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

subpixel_sources(sources native)
nanobind_add_module(subpixel_python NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
set_target_properties(subpixel_python PROPERTIES OUTPUT_NAME _native)
subpixel_strict(subpixel_python)
# The module holds the C interface's handles, and so shares its checks and its form of saved states.
target_include_directories(subpixel_python PRIVATE ../c)
target_link_libraries(subpixel_python PRIVATE subpixel::c subpixel::commands subpixel::mechanics subpixel::puyo_adapter)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # libgcc stays shared: Python ends daemon threads by unwinding them, which two copies of it cannot do together.
  target_link_options(subpixel_python PRIVATE -static-libstdc++ LINKER:--exclude-libs,ALL)
  target_link_options(subpixel PRIVATE -static-libstdc++)
endif()

install(TARGETS subpixel_python DESTINATION subpixel)
install(TARGETS subpixel DESTINATION ${SKBUILD_SCRIPTS_DIR})

set(licences ${SKBUILD_METADATA_DIR}/licenses)
subpixel_notices(NOTICES.txt TARGETS subpixel_python subpixel)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/NOTICES.txt DESTINATION ${licences})
file(GLOB nanobind_licence ${nanobind_DIR}/../../nanobind-*.dist-info/licenses/LICENSE)
install(FILES ${nanobind_licence} DESTINATION ${licences}/nanobind)
# nanobind carries robin-map, whose licence is only at the top of its headers.
file(READ ${nanobind_DIR}/../ext/robin_map/include/tsl/robin_map.h header)
string(REGEX REPLACE "\\*/.*" "*/\n" robin_map_licence "${header}")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/robin-map/LICENSE "${robin_map_licence}")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/robin-map/LICENSE DESTINATION ${licences}/robin-map)

# A folder of games/ holds the functions that only that game has. A game needs none.
list(TRANSFORM SUBPIXEL_GAMES PREPEND games/ OUTPUT_VARIABLE folders)
if(SUBPIXEL_TOOLS)
  list(APPEND folders tools)
  if(WIN32)
    list(APPEND folders tools/windows)
  endif()
endif()
subpixel_sources(sources ${folders})

# WebAssembly and Python's module each take it in whole.
if(EMSCRIPTEN OR SKBUILD)
  add_library(subpixel_c STATIC ${sources})
else()
  add_library(subpixel_c SHARED ${sources})
endif()
subpixel_publish(c)
target_compile_definitions(subpixel_c PRIVATE SUBPIXEL_BUILDING)
set_source_files_properties(basics.cpp PROPERTIES COMPILE_DEFINITIONS SUBPIXEL_VERSION="${PROJECT_VERSION}")
target_link_libraries(subpixel_c PRIVATE subpixel::mechanics $<TARGET_NAME_IF_EXISTS:subpixel_commands>
                                         $<TARGET_NAME_IF_EXISTS:subpixel_sonic_adapter>)
set_target_properties(subpixel_c PROPERTIES
  OUTPUT_NAME subpixel VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

if(MINGW)
  # One DLL that needs only Windows itself, and that other languages find as "subpixel".
  target_link_options(subpixel_c PRIVATE -static)
  set_target_properties(subpixel_c PROPERTIES PREFIX "")
elseif(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
  target_link_options(subpixel_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  # A search's threads outlive it, so a host that unloaded the library, as Mono does when it ends, would crash.
  target_link_options(subpixel_c PRIVATE LINKER:-z,nodelete)
endif()

subpixel_tests(c subpixel::c subpixel::mechanics)
if(TARGET c_tests)
  target_compile_definitions(c_tests PRIVATE LIBRARY_FILE="$<TARGET_FILE:subpixel_c>")
  # The tests leave members zero, as C code does.
  target_compile_options(c_tests PRIVATE -Wno-missing-field-initializers)
endif()

# The C interface as a WebAssembly module, with one loader for browsers and one for Node, which reads the real disk.
# `./dev npm` puts them beside src/.
file(CONFIGURE OUTPUT empty.c CONTENT "typedef int nothing_but_the_library;\n")

foreach(host browser node)
  add_executable(subpixel_${host} EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/empty.c)
  set_target_properties(subpixel_${host} PROPERTIES
    LINKER_LANGUAGE CXX OUTPUT_NAME subpixel RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${host})
  # Each function of the interface is marked as used, which exports it once its object file is linked.
  target_link_libraries(subpixel_${host} PRIVATE -Wl,--whole-archive subpixel::c -Wl,--no-whole-archive)
  target_link_options(subpixel_${host} PRIVATE
    --no-entry -sMODULARIZE -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sFORCE_FILESYSTEM
    -sDYNAMIC_EXECUTION=0 -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,addFunction)
endforeach()
target_link_options(subpixel_browser PRIVATE -sENVIRONMENT=web,worker -sEXPORT_ES6)
# Node runs the browser's module, so its own need not be optimised. The host's uncaught errors are the host's business.
target_link_options(subpixel_node PRIVATE
  -O1 -sENVIRONMENT=node -sNODERAWFS -sNODEJS_CATCH_EXIT=0 -sNODEJS_CATCH_REJECTION=0)

# Clang's `flatten` reaches one call deep, and a call costs more in WebAssembly. These take 40% off a step of Sonic.
set(inlined -fno-PIC -fno-vectorize -fno-slp-vectorize -mllvm -inline-threshold=20000)
foreach(engine sonic/genesis sonic/mania sonic/plain tmnt ninja_gaiden)
  string(REGEX MATCH "[a-z_]+" game ${engine})
  set_property(SOURCE ${PROJECT_SOURCE_DIR}/games/${engine}/engine.cpp TARGET_DIRECTORY subpixel_${game} APPEND
               PROPERTY COMPILE_OPTIONS ${inlined})
endforeach()
target_compile_options(subpixel_puyo_mechanics PRIVATE ${inlined})  # Its step is spread over its files.

subpixel_notices(NOTICES.txt TARGETS subpixel_browser PACKAGES emscripten)

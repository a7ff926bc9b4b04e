if(NOT EMSCRIPTEN)
  # Only so that `./dev lint` reads it.
  add_library(lab_page OBJECT EXCLUDE_FROM_ALL page.cpp)
  target_link_libraries(lab_page PRIVATE lab_parts)
  subpixel_strict(lab_page)
  return()
endif()

# The module, with the examples and the levels that they name as its first files.
file(GLOB examples LIST_DIRECTORIES true RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*)
list(FILTER examples EXCLUDE REGEX "/(embed|demo|plans)$")
add_executable(lab_page page.cpp)
foreach(part IN LISTS examples ITEMS reference/levels)
  target_link_options(lab_page PRIVATE "SHELL:--embed-file \"${PROJECT_SOURCE_DIR}/${part}@/share/${part}\"")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${part}/*)
  set_property(TARGET lab_page APPEND PROPERTY LINK_DEPENDS ${files})
endforeach()
target_link_libraries(lab_page PRIVATE lab_parts)
target_link_options(lab_page PRIVATE
  --no-entry -sEXPORTED_FUNCTIONS=_lab_call,_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,allocateUTF8,UTF8ToString
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sTOTAL_STACK=8MB)
set_target_properties(lab_page PROPERTIES OUTPUT_NAME lab)
subpixel_strict(lab_page)

subpixel_notices(NOTICES.txt TARGETS lab_page PACKAGES fonts-dejavu-core emscripten)

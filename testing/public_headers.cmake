# Compiles every public header in one file, so that no two of them give one name to different things.
file(GLOB folders LIST_DIRECTORIES true CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*/include
     ${PROJECT_SOURCE_DIR}/*/*/include ${PROJECT_SOURCE_DIR}/games/*/*/include)
list(FILTER folders EXCLUDE REGEX "/(build|testing)(/[^/]+)?/include$")
set(includes "")
foreach(folder IN LISTS folders)
  file(GLOB_RECURSE headers RELATIVE ${folder} CONFIGURE_DEPENDS ${folder}/subpixel/*)
  foreach(header IN LISTS headers)
    string(APPEND includes "#include \"${header}\"\n")
  endforeach()
endforeach()
if(NOT includes MATCHES "subpixel/jobs/run.hpp")
  message(FATAL_ERROR "The public headers were not found")
endif()

file(CONFIGURE OUTPUT public_headers.cpp CONTENT "${includes}")
add_library(public_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/public_headers.cpp)
target_include_directories(public_headers PRIVATE ${folders})
subpixel_strict(public_headers)

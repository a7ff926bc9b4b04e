# What only the Windows zip has.

foreach(program subpixel subpixel-lab)
  if(TARGET ${program})
    set(resources ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    configure_file(program.rc.in ${resources})
    target_sources(${program} PRIVATE ${resources})
    set_source_files_properties(${resources} TARGET_DIRECTORY ${program}
                                PROPERTIES OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/program.manifest)
  endif()
endforeach()

if(TARGET subpixel-lab)
  target_sources(subpixel-lab PRIVATE ${PROJECT_SOURCE_DIR}/apps/lab/windows/entry.cpp)
  set_target_properties(subpixel-lab PROPERTIES WIN32_EXECUTABLE ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_options(subpixel-lab PRIVATE -municode)  # It starts at wmain.
  # The lab looks for its examples beside it, in the build folder as in the zip.
  file(GLOB examples RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*)
  list(REMOVE_ITEM examples examples/embed)  # CMake has a folder of its own there.
  foreach(entry IN LISTS examples ITEMS problems reference)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${entry} ${PROJECT_BINARY_DIR}/${entry} SYMBOLIC)
  endforeach()
endif()

if(MINGW)
  # From this list, another compiler's tools make an import library of their own kind.
  target_link_options(subpixel_c PRIVATE LINKER:--output-def,${CMAKE_CURRENT_BINARY_DIR}/subpixel.def)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/subpixel.def TYPE LIB)
endif()

if(SUBPIXEL_TOOLS)
  # With every recording, `subpixel verify reference` shows that the programs are exact on the user's own machine.
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/reference DESTINATION .)
endif()

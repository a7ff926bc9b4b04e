# A diff for a disassembly carries our assembly as text, so the library holds a copy of each file.
file(GLOB sonic_assembly CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.asm)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sonic_assembly})
foreach(source IN LISTS sonic_assembly)
  get_filename_component(name ${source} NAME)
  file(READ ${source} text)
  file(CONFIGURE OUTPUT embedded/${name}.inc CONTENT "R\"asm(@text@)asm\"\n" @ONLY)
endforeach()
target_include_directories(subpixel_sonic PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)

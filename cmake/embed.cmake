# subpixel_embed(TARGET NAMESPACE NAME FILE) gives a target the file's bytes as `const std::string_view NAME`.
function(subpixel_embed target namespace name file)
  add_custom_command(OUTPUT ${name}.cpp DEPENDS ${file} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM
    COMMAND ${CMAKE_COMMAND} -Dnamespace=${namespace} -Dname=${name} -Dfile=${file} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
  target_sources(${target} PRIVATE ${name}.cpp)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  file(SIZE ${file} size)
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE .. [[\\x\0]] bytes ${bytes})
  file(WRITE ${name}.cpp "#include <string_view>\nnamespace ${namespace} {\n"
                         "extern const std::string_view ${name}{\"${bytes}\", ${size}};\n}\n")
endif()

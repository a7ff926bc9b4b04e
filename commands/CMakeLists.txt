subpixel_room(commands
  PUBLIC subpixel::jobs
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json
          $<TARGET_NAME_IF_EXISTS:subpixel_capture> $<TARGET_NAME_IF_EXISTS:subpixel_puyo_jobs>)

# These folders hold the commands that a build may lack.
get_target_property(sources subpixel_commands SOURCES)
foreach(folder capture puyo)
  string(TOUPPER SUBPIXEL_${folder} option)
  if(${option})
    set_property(SOURCE list.cpp APPEND PROPERTY COMPILE_DEFINITIONS ${option})
  else()
    list(FILTER sources EXCLUDE REGEX "/commands/${folder}/[^/]+$")
  endif()
endforeach()
set_target_properties(subpixel_commands PROPERTIES SOURCES "${sources}")

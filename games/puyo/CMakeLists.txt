subpixel_use(highway)
subpixel_room(puyo_mechanics PUBLIC subpixel::core PRIVATE $<BUILD_INTERFACE:highway::highway>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # A lone chain is bound by latency, and g++ puts its critical path first only if asked. It would also turn
  # balanced trees of ORs into lines. These save 4% of its time with AVX-512 and 16% with AVX2.
  set_source_files_properties(resolver/resolver.cpp PROPERTIES
                              COMPILE_OPTIONS "-fschedule-insns;-fsched-pressure;-fno-tree-reassoc")
  if(MINGW)
    # g++ spills wide vectors as if Windows aligned the stack for them, which it does not (GCC bug 54412).
    set_property(SOURCE resolver/resolver.cpp APPEND PROPERTY COMPILE_OPTIONS -Wa,-muse-unaligned-vector-move)
  elseif(CMAKE_CXX_FLAGS MATCHES sanitize)
    # UBSan sees little of vector code, and these two would take this file from a quarter of a minute to a whole one.
    set_source_files_properties(resolver/resolver.cpp PROPERTIES
                                COMPILE_OPTIONS "-fno-sanitize=undefined;-fno-sanitize-address-use-after-scope")
  endif()
elseif(SUBPIXEL_FUZZ)
  # It parses nothing, and with these clang takes seven minutes over it.
  set_source_files_properties(resolver/resolver.cpp PROPERTIES
                              COMPILE_OPTIONS "-fno-sanitize=undefined,fuzzer-no-link;-fno-sanitize-address-use-after-scope")
endif()
subpixel_tests(puyo subpixel::puyo_mechanics)

add_subdirectory(planner)
if(SUBPIXEL_TOOLS)
  add_subdirectory(jobs)
endif()

subpixel_room(analysis PUBLIC subpixel::core PRIVATE $<BUILD_INTERFACE:xxhash::xxhash>)
if(TBB IN_LIST SUBPIXEL_TOOL_LIBRARIES)
  target_link_libraries(subpixel_analysis PRIVATE TBB::tbb)
else()
  target_compile_definitions(subpixel_analysis PRIVATE SUBPIXEL_NO_THREADS)
endif()
subpixel_tests(analysis subpixel::analysis)
if(NOT MSVC)
  # With no fused multiply-add, no search result depends on the processor.
  target_compile_options(subpixel_analysis PRIVATE -ffp-contract=off)
  # These let the compiler vectorise the search's arithmetic, and change no result.
  set_source_files_properties(search/evaluator.cpp PROPERTIES
                              COMPILE_OPTIONS "-ftree-vectorize;-fno-math-errno;-fno-trapping-math")
endif()

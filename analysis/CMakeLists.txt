find_package(TBB REQUIRED)
pkg_check_modules(xxhash REQUIRED libxxhash)  # Used as a header only.
subpixel_room(analysis PUBLIC subpixel::core PRIVATE TBB::tbb)
target_include_directories(subpixel_analysis SYSTEM PRIVATE ${xxhash_INCLUDE_DIRS})
subpixel_tests(analysis subpixel::analysis)
if(NOT MSVC)
  # Lets the compass's loops vectorise. No result changes, and with no fused multiply-add none depends on the processor.
  set(vectorise -fno-math-errno -fno-trapping-math -ffp-contract=off $<$<NOT:$<CONFIG:Debug>>:-O3>)
  set_source_files_properties(search/compass.cpp PROPERTIES COMPILE_OPTIONS "${vectorise}")
endif()

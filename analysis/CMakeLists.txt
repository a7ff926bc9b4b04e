find_package(TBB REQUIRED)
subpixel_room(analysis FOLDERS search PUBLIC subpixel::core PRIVATE TBB::tbb)
subpixel_tests(analysis subpixel::analysis)

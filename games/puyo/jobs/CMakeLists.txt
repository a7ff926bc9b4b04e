subpixel_room(puyo_jobs PUBLIC subpixel::jobs subpixel::puyo_adapter PRIVATE fmt::fmt)
# A saved position is read and written as the adapter reads and writes any scenario.
target_include_directories(subpixel_puyo_jobs PRIVATE ..)
subpixel_tests(puyo_jobs subpixel::puyo_jobs)

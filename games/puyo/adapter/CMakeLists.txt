subpixel_room(puyo_adapter PUBLIC subpixel::adapter subpixel::puyo PRIVATE fmt::fmt)
# The coach reads a seat's pairs and colours from the mechanics' own World.
target_include_directories(subpixel_puyo_adapter PRIVATE ..)
subpixel_tests(puyo_adapter subpixel::puyo_adapter)

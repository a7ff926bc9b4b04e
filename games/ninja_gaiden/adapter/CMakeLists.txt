subpixel_room(ninja_gaiden_adapter PUBLIC subpixel::adapter subpixel::ninja_gaiden)

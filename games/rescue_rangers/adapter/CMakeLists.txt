subpixel_room(rescue_rangers_adapter PUBLIC subpixel::adapter subpixel::rescue_rangers)

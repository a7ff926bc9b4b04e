/* Loads the DLL and frees it, as an editor that reloads its plug-ins does, and says whether it is still there. */
#include <stdio.h>
#include <windows.h>

int main(void) {
    HMODULE dll = LoadLibraryA("subpixel.dll");
    if (dll == NULL || !FreeLibrary(dll)) return 1;
    puts(GetModuleHandleA("subpixel.dll") != NULL ? "loaded" : "gone");
    return 0;
}

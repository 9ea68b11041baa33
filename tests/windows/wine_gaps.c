// Two things that Windows has and Debian's Wine 8 lacks. Built as bcryptprimitives.dll, which the
// game imports, it lets the unchanged program run there.

#include <winsock2.h>
#include <ws2tcpip.h>
#include <windows.h>
#include <ntsecapi.h>

// Rust's standard library takes its random numbers from here.
__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) {
    return RtlGenRandom(bytes, count);
}

// WebRTC's sockets ask for IPV6_V6ONLY in either family. Windows answers, and Wine refuses for IPv4.
static int WSAAPI lenient_getsockopt(SOCKET socket, int level, int name, char *value, int *length) {
    int result = getsockopt(socket, level, name, value, length);
    if (result != 0 && level == IPPROTO_IPV6 && name == IPV6_V6ONLY) {
        *value = 1;
        return 0;
    }
    return result;
}

// Points the program's own import of getsockopt at that.
BOOL WINAPI DllMain(HINSTANCE library, DWORD reason, void *reserved) {
    if (reason != DLL_PROCESS_ATTACH) return TRUE;
    BYTE *program = (BYTE *)GetModuleHandleW(NULL);
    IMAGE_NT_HEADERS *headers = (void *)(program + ((IMAGE_DOS_HEADER *)program)->e_lfanew);
    IMAGE_DATA_DIRECTORY imports = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IAT];
    void **table = (void **)(program + imports.VirtualAddress);
    void *usual = GetProcAddress(GetModuleHandleW(L"ws2_32.dll"), "getsockopt");
    DWORD protection;
    VirtualProtect(table, imports.Size, PAGE_READWRITE, &protection);
    for (size_t index = 0; index < imports.Size / sizeof *table; index++) {
        if (table[index] == usual) table[index] = lenient_getsockopt;
    }
    return VirtualProtect(table, imports.Size, protection, &protection);
}

// bcryptprimitives.dll, where Rust gets its random numbers. Windows has it, and Wine 8 does not.

#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
  return RtlGenRandom(bytes, count);
}

/* Which kind of operating system this build is for, if any. */
#ifndef MOTE_PLATFORM_SYSTEM_H
#define MOTE_PLATFORM_SYSTEM_H

#if __STDC_HOSTED__ && (defined(__unix__) || defined(__APPLE__))
#define MOTE_POSIX 1
#else
#define MOTE_POSIX 0
#endif

#endif

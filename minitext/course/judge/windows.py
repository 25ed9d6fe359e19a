"""On Windows, a job object limits a process's memory, and ends it when we end."""

import ctypes
from ctypes import c_size_t, c_uint32, c_uint64, c_void_p

_ALL_ACCESS = 0x1FFFFF
_EXTENDED_LIMITS = 9
_LIMIT_MEMORY, _NO_CRASH_DIALOG, _KILL_ON_CLOSE = 0x100, 0x400, 0x2000


class _Limits(ctypes.Structure):  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION
    _fields_ = [
        ("times", c_uint64 * 2),
        ("flags", c_uint32),
        ("working_set", c_size_t * 2),
        ("processes", c_uint32),
        ("affinity", c_size_t),
        ("scheduling", c_uint32 * 2),
        ("io", c_uint64 * 6),
        ("process_memory", c_size_t),
        ("job_memory_and_peaks", c_size_t * 3),
    ]


class _Memory(ctypes.Structure):  # PROCESS_MEMORY_COUNTERS
    _fields_ = [
        ("size_and_faults", c_uint32 * 2),
        ("peak_working_set", c_size_t),
        ("working_set", c_size_t),
        ("others", c_size_t * 6),
    ]


class Job:
    """Holds one process."""

    def __init__(self, process_id: int, megabytes: int) -> None:
        kernel = self._kernel = vars(ctypes)["WinDLL"]("kernel32")
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = c_void_p
        self._job = c_void_p(kernel.CreateJobObjectW(None, None))
        self._process = c_void_p(kernel.OpenProcess(_ALL_ACCESS, False, process_id))
        flags = _LIMIT_MEMORY | _NO_CRASH_DIALOG | _KILL_ON_CLOSE
        limits = _Limits(flags=flags, process_memory=megabytes * 2**20)
        size = ctypes.sizeof(limits)
        kernel.SetInformationJobObject(self._job, _EXTENDED_LIMITS, ctypes.byref(limits), size)
        kernel.AssignProcessToJobObject(self._job, self._process)

    def megabytes(self) -> float:
        """What the process uses now. We look too, since not every system enforces the limit."""
        memory = _Memory()
        self._kernel.K32GetProcessMemoryInfo(
            self._process, ctypes.byref(memory), ctypes.sizeof(memory)
        )
        return float(memory.working_set / 2**20)

    def close(self) -> None:
        self._kernel.CloseHandle(self._process)
        self._kernel.CloseHandle(self._job)

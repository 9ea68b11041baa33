// A hidden tab's own timers slow to one a second, but a worker's keep their pace.
setInterval(() => postMessage(null), 16);

// All of `sala/page`, for a built game. If the entry itself were loaded on demand, all of it would join the first screen.

export * from 'sala/page';

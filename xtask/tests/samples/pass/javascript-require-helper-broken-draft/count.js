const { place } = require("./search");

exports.countNQueens = n => place(n, []).length;

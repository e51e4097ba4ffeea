//! Tables as people save them: text → numeric columns.

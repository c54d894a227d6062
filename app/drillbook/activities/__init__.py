"""Sets of questions with a policy: quizzes and revision plans, and their marking."""

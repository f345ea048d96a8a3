# Fleiss's kappa of a wide table, by irr. Its alpha is no standard: on complete
# data from three coders or more it leaves out the weight 1 / (m - 1).
suppressMessages(library(irr))
ratings <- read.csv(commandArgs(trailingOnly = TRUE)[1])[-1]
cat(sprintf("%.17g\n", kappam.fleiss(ratings)$value))

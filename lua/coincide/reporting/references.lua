-- The works that the methods paragraph may cite, in APA style, by their citation in the text.

return {
    ["Altman, 1991"] = "Altman, D. G. (1991). Practical statistics for medical research. Chapman & Hall.",
    ["Cicchetti, 1994"] = "Cicchetti, D. V. (1994). Guidelines, criteria, and rules of thumb for evaluating "
        .. "normed and standardized assessment instruments in psychology. "
        .. "Psychological Assessment, 6(4), 284–290.",
    ["Cohen, 1960"] = "Cohen, J. (1960). A coefficient of agreement for nominal scales. "
        .. "Educational and Psychological Measurement, 20(1), 37–46.",
    ["De Vries et al., 2008"] = "De Vries, H., Elliott, M. N., Kanouse, D. E., & Teleki, S. S. (2008). Using "
        .. "pooled kappa to summarize interrater agreement across many items. Field Methods, 20(3), 272–282.",
    ["Fleiss, 1981"] = "Fleiss, J. L. (1981). Statistical methods for rates and proportions "
        .. "(2nd ed.). Wiley.",
    ["Holsti, 1969"] = "Holsti, O. R. (1969). Content analysis for the social sciences and humanities. "
        .. "Addison-Wesley.",
    ["Hripcsak & Rothschild, 2005"] = "Hripcsak, G., & Rothschild, A. S. (2005). Agreement, the F-measure, "
        .. "and reliability in information retrieval. "
        .. "Journal of the American Medical Informatics Association, 12(3), 296–298.",
    ["Koo & Li, 2016"] = "Koo, T. K., & Li, M. Y. (2016). A guideline of selecting and reporting intraclass "
        .. "correlation coefficients for reliability research. "
        .. "Journal of Chiropractic Medicine, 15(2), 155–163.",
    ["Krippendorff, 2004"] = "Krippendorff, K. (2004). Content analysis: An introduction to its methodology "
        .. "(2nd ed.). Sage.",
    ["Krippendorff, 2019"] = "Krippendorff, K. (2019). Content analysis: An introduction to its methodology "
        .. "(4th ed.). Sage.",
    ["Krippendorff et al., 2016"] = "Krippendorff, K., Mathet, Y., Bouvry, S., & Widlöcher, A. (2016). "
        .. "On the reliability of unitizing textual continua: Further developments. "
        .. "Quality & Quantity, 50(6), 2347–2364.",
    ["Landis & Koch, 1977"] = "Landis, J. R., & Koch, G. G. (1977). The measurement of observer agreement "
        .. "for categorical data. Biometrics, 33(1), 159–174.",
    ["Zou, 2007"] = "Zou, G. Y. (2007). Toward using confidence intervals to compare correlations. "
        .. "Psychological Methods, 12(4), 399–413.",
}
